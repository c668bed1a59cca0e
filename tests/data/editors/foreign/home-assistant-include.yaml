cards: !include_dir_list cards/
