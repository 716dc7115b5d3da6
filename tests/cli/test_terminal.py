from opsroom.cli import terminal


def test_a_table_wraps_to_fit_and_a_name_in_square_brackets_stays_text(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "26")
    terminal.table("Aces", ["Name", "Note"], [["[bold]", "flew on with one eye"], ["Ball", 44]])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert lines[-3:] == [["[bold]", "flew", "on", "with"], ["one", "eye"], ["Ball", "44"]]
