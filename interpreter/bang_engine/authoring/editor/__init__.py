"""What an editor is told of a file: its faults, names, completions and colours. `edited_file.py` is the door."""
