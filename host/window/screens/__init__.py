"""The screens that stack up in the window. `host.window.front` runs the one on top."""
