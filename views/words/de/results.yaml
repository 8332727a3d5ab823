"Penalty": "Strafe"
