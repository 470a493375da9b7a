"""The loop that joins pins, table, show, disk and broker. Start at `loop.Daemon`."""
