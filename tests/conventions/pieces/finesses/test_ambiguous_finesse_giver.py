from tests.conventions.scenes import BOB, Scene


def connections_of_bobs_clue(scene):
    own = [message.meant for message in scene.mind(BOB).messages if message.sender == BOB]
    links = (link for meant in own if meant for link in meant.connections)
    return [(link.seat, scene.state.slot(link.order)) for link in links]


def test_a_connection_that_moved_into_the_givers_hand_is_dropped_when_they_pass():
    scene = Scene("hgroup-5", "g5 b5 y5 p5", "y1 r1 g3 p3", "r2 b3 y3 p3", "b4 g4 p4 r3")
    # Bob is finessed for the red 1, and clues the red 3 on the strength of it.
    scene.then("Cathy red", "Donald red", "Alice 5", "discard 1", "Donald red")
    assert connections_of_bobs_clue(scene)[0] == (BOB, 1)
    # The blind play is the yellow 1, so Bob's own clue now waits for Bob's next card.
    scene.then("play 1", "discard 4", "discard 1", "Donald red")
    assert connections_of_bobs_clue(scene)[0] == (BOB, 2)
    assert connections_of_bobs_clue(scene.then("discard 4")) == []
