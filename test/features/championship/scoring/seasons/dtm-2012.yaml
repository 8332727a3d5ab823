version: 1
name: DTM 2012
points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1]
rounds: 10
# The "team" in these results is the make, and all its cars score.
results: ../../../../../../shared/seasons/dtm-2012/results.csv
