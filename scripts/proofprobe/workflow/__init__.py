"""What the Snakefile needs: settings, downloads and the files that each stage depends on."""
