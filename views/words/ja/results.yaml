"Penalty": "加算"
