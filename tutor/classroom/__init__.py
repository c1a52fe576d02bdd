"""The live class: its state, web server, reports and printouts."""
