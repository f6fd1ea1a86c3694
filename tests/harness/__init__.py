"""Real servers, service processes and generated essays, shared by the tests and the benchmarks."""
