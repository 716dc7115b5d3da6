from opsroom.cli import terminal


def test_a_tables_widest_column_wraps_to_fit_and_wide_letters_keep_it_straight(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "30")
    terminal.table("Aces", ["Name", "Note"], [["坂井", "flew on with one eye"], ["Ball", 44]])
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Aces",
        " Name   Note",
        " ----   --------------------",
        " 坂井   flew on with one eye",
        " Ball   44",
    ]
    monkeypatch.setenv("COLUMNS", "22")
    terminal.table("Aces", [], [["Sakai", "flew on with one eye"]])
    assert capsys.readouterr().out.splitlines()[2:] == [" Sakai   flew on with", "         one eye"]
