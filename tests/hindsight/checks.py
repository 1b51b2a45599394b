from tests.hindsight.brute_force import final_score


def check_line(state, line, score):
    end = state.apply(*line)
    assert end.is_over
    assert final_score(end) == score
