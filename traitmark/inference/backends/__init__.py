"""The torch and OpenVINO backends. No other package in `traitmark` imports either library."""
