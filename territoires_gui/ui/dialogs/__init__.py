"""What opens over the board: private panels in the scene, public sheets as widgets."""
