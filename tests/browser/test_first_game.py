from playwright.sync_api import expect

from tools.browser import demo_in_browser

expect.set_options(timeout=60_000)


def test_a_newcomer_plays_a_round_on_a_phone_against_a_polish_friend():
    with demo_in_browser() as demo:
        demo.slash("/play")
        demo.tap("Imperium with friends")
        demo.tap("Settings")
        demo.choose("I was in a fight")
        demo.become("Gracz 3")
        demo.tap("Join")
        expect(demo.posts.last).to_contain_text("To move: @Player 1")

        demo.become("Player 1")
        demo.tap("My move")
        expect(demo.panels.last).to_contain_text("Your hand · money 5")
        demo.choose("Dollar")
        demo.tap("End turn")
        expect(demo.posts.last).to_contain_text("Player 1 buys Dollar")
        expect(demo.posts.last).to_contain_text("To move: @Gracz 3")
        board = demo.posts.last.locator(".message-components img").first
        expect(board).not_to_have_js_property("naturalWidth", 0)
        box = board.bounding_box()
        assert box["x"] + box["width"] <= demo.page.viewport_size["width"]

        demo.become("Gracz 3")
        expect(demo.panels).to_have_count(0)
        demo.tap("My move")
        expect(demo.panels.last).to_contain_text("Twoja ręka")
        demo.choose("Dolar")
        demo.tap("Koniec tury")
        expect(demo.posts.last).to_contain_text("Gracz 3 buys Dollar")


def test_a_game_against_the_computer_is_two_taps_away():
    with demo_in_browser() as demo:
        demo.tap("Imperium against the computer")
        demo.tap("My move")
        expect(demo.panels.last).to_contain_text("End turn")


def test_a_newcomer_learns_to_play_to_the_end():
    with demo_in_browser() as demo:
        demo.tap("Learn to play")
        expect(demo.panels.last).to_contain_text("Step 1 of 6")
        told = "\n".join(demo.follow_the_guide())
        assert all(f"Step {number} of 6" in told for number in range(1, 7))
        expect(demo.panels.last).to_contain_text("That is the lesson.")
        demo.tap("A whole scenario against the computer")
        expect(demo.panels.last).to_contain_text("Choose a scenario")
