"""Reports on an assignment, on a student, and on teachers' agreement with the model."""
