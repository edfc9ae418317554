"""What can be read from an encoder's layers: the LAKNLI study, its controls, and layer probes."""
