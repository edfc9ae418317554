"""Natural language inference by proof and by probe."""
