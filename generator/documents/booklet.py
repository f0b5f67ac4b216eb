"""Markdown as pages to read: the rulebooks and the printing guide."""

from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    PageBreak,
    PageTemplate,
    Spacer,
    Table,
)
from reportlab.platypus import Paragraph as PlainParagraph
from reportlab.platypus.doctemplate import LayoutError
from reportlab.platypus.flowables import BalancedColumns

from components.language import tr
from components.rulebook import blocks, figure_in
from generator.art import pdf
from generator.art.faults import DrawingError, fault
from generator.art.hyphenation import with_soft_hyphens
from generator.art.outlines import line
from generator.art.scene import Group, Path, Picture, Text
from generator.art.type import load_font, measure
from generator.checks.faces import face_faults
from generator.documents import table_of_contents
from generator.documents.canvas import new_canvas, page_size
from generator.model import TEXT_WIDTH, Booklet, Theme
from generator.sheets.paper import Paper

TOP, FOOT = 16.0, 20.0
# In points.
BODY, CELL_SIZE, SMALL = 10.0, 9.0, 8.0
# In millimetres.
WIDEST_COLUMN, CELL_PADDING, ROUNDING = 95.0, 5.0, 0.01
# How far a figure may reach past the text on either side.
SPARE = 5.0


class Paragraph(PlainParagraph):
    """Breaks its lines once for a width. Tables and columns ask many times, and it is slow."""

    _wrapped: tuple[float, tuple[float, float]] | None = None

    def wrap(self, availWidth: float, availHeight: float) -> tuple[float, float]:  # noqa: N803 (reportlab's names)
        # Splitting a paragraph may throw its lines away.
        if not (self._wrapped and self._wrapped[0] == availWidth and hasattr(self, "blPara")):
            self._wrapped = availWidth, super().wrap(availWidth, availHeight)
        return self._wrapped[1]


class Figure(Flowable):
    def __init__(self, name: str, picture: Picture) -> None:
        super().__init__()
        # A picture has no cut of its own, so it may use the page's margin.
        for error in face_faults(f"the picture {name!r}", picture, -(TEXT_WIDTH - picture.width) / 2 - SPARE):
            fault(str(error), error.subject)
        self.picture = picture
        self.width, self.height = TEXT_WIDTH * mm, picture.height * mm

    def draw(self) -> None:
        with pdf.millimetres(self.canv, self.height):
            pdf.draw(self.canv, [Group(self.picture.shapes, (TEXT_WIDTH - self.picture.width) / 2)])


class Document(BaseDocTemplate):
    theme: Theme

    def beforeDocument(self) -> None:  # noqa: N802 (reportlab's name)
        self.headings: list[tuple[str, int]] = []

    def afterFlowable(self, flowable: Flowable) -> None:  # noqa: N802 (reportlab's name)
        if isinstance(flowable, Paragraph) and flowable.style.name == "h2":
            title = flowable.getPlainText()
            index = len(self.headings)
            self.headings.append((title, self.page))
            self.canv.bookmarkPage(table_of_contents.key_of(index))
            self.canv.addOutlineEntry(title, table_of_contents.key_of(index))
            table_of_contents.fill_in(self.canv, index, self.page, self.theme)


def booklet(title: str, content: Booklet, theme: Theme, paper: Paper) -> tuple[bytes, int, list[tuple[str, int]]]:
    """The PDF, its number of pages, and each heading with its page."""
    for font in (theme.font, theme.bold, theme.italic):
        load_font(font)
    file = BytesIO()
    left = (paper.width - TEXT_WIDTH) / 2

    def footer(canvas: Canvas, document: BaseDocTemplate) -> None:
        y = paper.height - FOOT + 5
        with pdf.millimetres(canvas, paper.height * mm):
            rule = Path(line((left, y), (left + TEXT_WIDTH, y)), stroke=theme.rule)
            number = Text(left + TEXT_WIDTH, y + 4.5, str(document.page), theme.bold, 9, theme.accent, "end")
            pdf.draw(canvas, [rule, Text(left, y + 4.5, title, theme.italic, 8.5, theme.ink), number])

    document = Document(file, pagesize=page_size(paper), title=title, author="Starfold", creator="Starfold")
    frame = Frame(left * mm, FOOT * mm, TEXT_WIDTH * mm, (paper.height - TOP - FOOT) * mm, 0, 0, 0, 0, "text")
    document.addPageTemplates(PageTemplate(frames=[frame], onPage=footer))
    document.theme = theme
    try:
        document.build(list(Typesetter(content, theme).story()), canvasmaker=new_canvas)
    except LayoutError as error:
        raise DrawingError("A table or an example is longer than a page. Shorten the names in it.") from error
    return file.getvalue(), document.page, document.headings


def _widest_word(column: Sequence[str], font: str) -> float:
    return max((measure(word, font, CELL_SIZE) for text in column for word in text.split()), default=0)


def _column_widths(columns: Sequence[Sequence[str]], font: str) -> list[float]:
    """Each column gets room for its longest word, and the rest is shared by what each still wants."""
    widest = [max(measure(text, font, CELL_SIZE) for text in column) for column in columns]
    wanted = [min(WIDEST_COLUMN, width) + CELL_PADDING for width in widest]
    least = [_widest_word(column, font) + CELL_PADDING for column in columns]
    if sum(least) > TEXT_WIDTH:
        # Only then is a word broken.
        least = [min(need, TEXT_WIDTH / len(least)) for need in least]
    claims = [max(want - need, 0) + 3 for want, need in zip(wanted, least, strict=True)]
    spare = TEXT_WIDTH - sum(least)
    return [need + spare * claim / sum(claims) for need, claim in zip(least, claims, strict=True)]


class Typesetter:
    def __init__(self, content: Booklet, theme: Theme) -> None:
        self.content, self.theme = content, theme
        body = ParagraphStyle(
            "body",
            fontName=theme.font,
            bulletFontName=theme.bold,
            fontSize=BODY,
            leading=13.6,
            textColor=HexColor(theme.ink),
            spaceAfter=5,
        )
        small = ParagraphStyle("small", body, fontSize=SMALL, leading=9.4, spaceAfter=3)
        self.styles = {
            "body": body,
            "h2": ParagraphStyle(
                "h2",
                body,
                fontName=theme.bold,
                fontSize=17,
                leading=21,
                textColor=HexColor(theme.accent),
                spaceBefore=12,
                keepWithNext=True,
            ),
            "h3": ParagraphStyle(
                "h3", body, fontName=theme.bold, fontSize=12, leading=15, spaceBefore=7, spaceAfter=3, keepWithNext=True
            ),
            "item": ParagraphStyle("item", body, leftIndent=16, bulletIndent=1, bulletColor=theme.accent, spaceAfter=3),
            "caption": ParagraphStyle(
                "caption",
                body,
                fontName=theme.italic,
                fontSize=9,
                leading=11.5,
                alignment=1,
                spaceBefore=4,
                spaceAfter=8,
            ),
            "h4": ParagraphStyle("h4", body, fontName=theme.bold, fontSize=10.5, spaceBefore=5, spaceAfter=0),
            "small": small,
            "small item": ParagraphStyle("small item", small, leftIndent=7, bulletFontSize=SMALL, spaceAfter=1.2),
            "cell": ParagraphStyle("cell", body, fontSize=CELL_SIZE, leading=11.2, spaceAfter=0),
            "head": ParagraphStyle("head", body, fontName=theme.bold, fontSize=CELL_SIZE, leading=11.2, spaceAfter=0),
        }

    def story(self) -> Iterator[Flowable]:
        yield Figure("banner", self.content.banner(TEXT_WIDTH))
        yield Spacer(0, 5 * mm)
        wants_contents = self.content.contents
        text = list(blocks(self.content.text))
        small_print = False
        for block in text:
            if block.tag == "h2" and wants_contents:
                wants_contents = False
                yield from self._contents(text)
            if block.type == "heading":
                small_print = block.tag == "h4"
            if small_print:
                yield from self._small_print(block)
            elif block.tag != "h1":
                yield from self._block(block)

    def _small_print(self, block: SyntaxTreeNode) -> Iterator[Flowable]:
        if block.type == "bullet_list":
            style = self.styles["small item"]
            items: list[Flowable] = [Paragraph(self._inline(item), style, "•") for item in block.children]
            yield BalancedColumns(items, nCols=2, needed=8 * mm, innerPadding=5 * mm, leftPadding=0, rightPadding=0)
        elif block.type == "paragraph" and not figure_in(block):
            yield Paragraph(self._inline(block), self.styles["small"])
        else:
            yield from self._block(block)

    def _contents(self, text: Sequence[SyntaxTreeNode]) -> Iterator[Flowable]:
        yield Paragraph(escape(tr("Contents")), self.styles["h3"])
        for index, heading in enumerate(block for block in text if block.tag == "h2"):
            title = Paragraph(self._inline(heading), self.styles["body"]).getPlainText()
            yield table_of_contents.Entry(index, title, TEXT_WIDTH, self.theme)
        yield CondPageBreak(100 * mm)

    def _block(self, block: SyntaxTreeNode) -> Iterator[Flowable]:
        if figure := figure_in(block):
            name, caption = figure
            # Unlike a KeepTogether, this also keeps a heading above the picture with it.
            for part in (Spacer(0, 2 * mm), Figure(name, self.content.figures[name]())):
                part.keepWithNext = True
                yield part
            yield Paragraph(escape(caption), self.styles["caption"])
        elif block.type in ("heading", "paragraph"):
            yield Paragraph(self._inline(block), self.styles.get(block.tag, self.styles["body"]))
        elif block.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(block.children, 1):
                yield Paragraph(
                    self._inline(item), self.styles["item"], "•" if block.type == "bullet_list" else f"{number}."
                )
            yield Spacer(0, 2)
        elif block.type == "blockquote":
            rows = [[Paragraph(self._inline(child), self.styles["body"])] for child in block.children]
            yield self._table(
                rows,
                [TEXT_WIDTH * mm],
                [
                    ("BACKGROUND", (0, 0), (-1, -1), self.theme.tint),
                    ("LINEBEFORE", (0, 0), (0, -1), 2, self.theme.accent),
                ],
            )
        elif block.type == "hr":
            yield PageBreak()
        elif block.type == "table":
            yield self._grid([row.children for section in block.children for row in section.children])

    def _grid(self, rows: list[list[SyntaxTreeNode]]) -> Flowable:
        cells = [
            [Paragraph(self._inline(cell), self.styles["cell" if n else "head"]) for cell in row]
            for n, row in enumerate(rows)
        ]
        style = [
            ("BACKGROUND", (0, 0), (-1, 0), self.theme.tint),
            ("LINEBELOW", (0, 0), (-1, -1), 0.4, self.theme.rule),
        ]
        columns = [[cell.getPlainText() for cell in column] for column in zip(*cells, strict=True)]
        widths = _column_widths(columns, self.theme.bold)
        for number, (column, width) in enumerate(zip(columns, widths, strict=True)):
            if _widest_word(column, self.theme.bold) + CELL_PADDING > width + ROUNDING:
                for row, nodes in zip(cells, rows, strict=True):
                    row[number] = Paragraph(self._inline(nodes[number], breakable=True), row[number].style)
        return self._table(cells, [width * mm for width in widths], style)

    def _table(self, cells: list[list[Paragraph]], widths: list[float], style: list[Any]) -> Flowable:
        style += [
            ("FONT", (0, 0), (-1, -1), self.theme.font),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("NOSPLIT", (0, 0), (-1, -1)),
        ]
        return Table(cells, widths, style=style, spaceBefore=4, spaceAfter=8)

    def _inline(self, node: SyntaxTreeNode, breakable: bool = False) -> str:
        if node.type in ("text", "code_inline"):
            measure(node.content, self.theme.font, BODY)  # Refuses a letter that the font lacks.
            words = escape(with_soft_hyphens(node.content) if breakable else node.content).replace("\n", "<br/>")
            return words if node.type == "text" else f'<font name="{self.theme.bold}">{words}</font>'
        inner = "".join(self._inline(child, breakable) for child in node.children)
        if font := {"strong": self.theme.bold, "em": self.theme.italic}.get(node.type):
            return f'<font name="{font}">{inner}</font>'
        return " " if node.type == "softbreak" else inner
