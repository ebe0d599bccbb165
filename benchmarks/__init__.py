"""Speed, as ratios from one run. `make bench` prints them; docs/performance.md explains them."""
