from hypothesis import given
from hypothesis import strategies as st

from components.utilizers.hexes import ALL, PLACE, cells, each


@given(st.sets(st.sampled_from(sorted(PLACE))))
def test_few_cells_or_many_are_listed_in_reading_order(members):
    assert each(cells(members)) == sorted(members)
    assert each(ALL & ~cells(members)) == sorted(PLACE.keys() - members)
