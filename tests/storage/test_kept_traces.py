from appliance.files.traces import decode_line
from appliance.referee.inputs import CellReading, Opening
from appliance.storage import traces
from appliance.storage.faults import DiskMonitor
from appliance.storage.traces import TraceWriter, export_trace, kept_traces
from tests.storage.disk import no_room_for_files


def keep(state_dir, seed, times, until_t=None, disk=None):
    writer = TraceWriter(state_dir, disk or DiskMonitor(state_dir))
    writer.add(Opening(0.0, ({},), seed))
    for t in times:
        writer.add(CellReading(t, 5, True))
        writer.flush()
    if until_t is not None:
        writer.mark(until_t)
    writer.flush()
    return writer


def exported_times(state_dir):
    return [decode_line(line).t for line in export_trace(kept_traces(state_dir)[-1])]


def test_a_start_with_no_play_leaves_no_file(tmp_path):
    keep(tmp_path, 1, [], until_t=4.0)
    assert list(tmp_path.iterdir()) == []


def test_a_segment_after_a_restart_begins_where_the_table_had_got_to(tmp_path):
    keep(tmp_path, 1, [100.0], until_t=102.5)
    keep(tmp_path, 1, [1.0, 2.0])
    assert exported_times(tmp_path) == [0.0, 100.0, 102.5, 103.5, 104.5]


def test_what_a_power_cut_left_half_written_is_passed_over(tmp_path):
    keep(tmp_path, 1, [1.0])
    with kept_traces(tmp_path)[0].path.open("ab") as file:
        file.write(b'{"t":2.0,"ce\0\0\0')
    keep(tmp_path, 1, [3.0])
    assert exported_times(tmp_path) == [0.0, 1.0, 1.0, 4.0]


def test_the_oldest_games_go_when_the_folder_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(traces, "MAX_TOTAL_BYTES", 3000)
    monkeypatch.setattr(traces, "MAX_GAME_BYTES", 800)
    for seed in range(20, 0, -1):
        keep(tmp_path, seed, range(10))
    kept = kept_traces(tmp_path)
    assert 2000 < sum(trace.path.stat().st_size for trace in kept) <= 3000
    assert [int(trace.game_id, 16) for trace in kept] == list(range(len(kept), 0, -1))


def test_one_endless_game_keeps_its_beginning_and_no_more(tmp_path, monkeypatch):
    monkeypatch.setattr(traces, "MAX_GAME_BYTES", 1000)
    keep(tmp_path, 1, range(1, 1000))
    times = exported_times(tmp_path)
    assert 10 < len(times) < 40
    assert times == list(range(len(times)))


def test_a_full_disk_is_a_fault_until_it_has_room(tmp_path):
    disk = DiskMonitor(tmp_path)
    with no_room_for_files():
        keep(tmp_path, 1, [1.0, 2.0], disk=disk)
        disk.check_again()
        assert "a trace" in str(disk.fault.message)
    disk.check_again()
    assert (disk.fault, list(tmp_path.glob(".*"))) == (None, [])


def test_simulated_games_make_way_before_any_real_one(tmp_path, monkeypatch):
    monkeypatch.setattr(traces, "MAX_GAMES", 5)
    keep(tmp_path, 1, [1.0])
    writer = TraceWriter(tmp_path, DiskMonitor(tmp_path))
    for seed in range(2, traces.MAX_GAMES + 10):
        writer.add(Opening(0.0, ({},), seed))
        writer.add(CellReading(1.0, 5, True))
        writer.mark_simulated()
    assert [trace.is_real for trace in kept_traces(tmp_path)] == [True] + [False] * (traces.MAX_GAMES - 1)
