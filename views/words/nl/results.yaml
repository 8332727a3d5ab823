"Penalty": "Straf"
