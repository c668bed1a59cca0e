"""What the commands are built from: their flags, their output, and the way they load packs, games and studies."""
