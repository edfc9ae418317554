"""Problems: reading the files of the field, and the tables that stages exchange."""
