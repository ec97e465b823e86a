from host import Atari, catalogue
from host.games.whist import Game, Whist
from tools.bots.whist import start_game


def test_a_third_game_costs_no_other_its_seed(monkeypatch):
    def first_pack():
        with Atari((catalogue.DISK_IMAGES / "whist.atr").read_bytes(), seed=7) as atari:
            start_game(game := Whist(atari), Game.WHIST)
            game.run_to_prompt()
            return game.pack

    expected = first_pack()
    third = catalogue.Program("rummy", "Rummy", signature=b"RUMY", own_symbol="melds")
    monkeypatch.setattr(catalogue, "GAME_DISKS", (third, *catalogue.GAME_DISKS))
    assert first_pack() == expected
