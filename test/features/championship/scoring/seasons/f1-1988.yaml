version: 1
name: Formula 1 1988
points: [9, 6, 4, 3, 2, 1]
best_results: 11
# The published table has two drivers level in 16th, each with one sixth place.
countback: 6
rounds: 16
results: ../../../../../../shared/seasons/f1-1988/results.csv
