"""One small generator of questions for each topic. `registry` lists them."""
