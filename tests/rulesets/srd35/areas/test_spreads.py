from arbitre.rulesets.srd35 import area
from tests.referee import case, cases
from tests.rulesets.srd35.builders import STUB, at, laid, told

# fmt: off
test_spreads = cases(
    case("a spread turns a corner, counting the detour", "spread", area,
         laid("SPHERE", 20, (1, 0), (2, 0), propagation="SPREAD", walls=[STUB]), [], {"caught": ["1,0"]}),
    case("as far as its path goes", "", area, laid("SPHERE", 15, (1, 0), propagation="SPREAD", walls=[STUB]), [],
         {"caught": []}),
    case("past the corner it may go diagonally", "", area, laid("SPHERE", 30, (3, -1), (4, -1), propagation="SPREAD",
         walls=[{"start": at(1, -9), "end": at(1, 1)}]), [], {"caught": ["3,-1"]}),
)
# fmt: on


def test_a_step_counts_the_squares_reached_around_a_corner():
    """Behind the stub, a burst loses 8 squares. A path of 4 gets to (1, 0), (2, 1) and their mirror images."""
    assert (
        "reaches 4 squares around corners"
        in told(area(laid("SPHERE", 20, propagation="SPREAD", walls=[STUB])))[1]
    )
