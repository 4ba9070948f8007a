"""From played sessions to figures: intervals, calibration and the `compare` action."""
