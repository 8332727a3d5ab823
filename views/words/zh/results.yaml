"Penalty": "罚时"
