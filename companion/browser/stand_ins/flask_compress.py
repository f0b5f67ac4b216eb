"""No page crosses a network, so none is compressed."""


class Compress:
    def __init__(self, app: object) -> None:
        pass
