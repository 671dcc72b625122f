"""A private desktop on which real programs are dragged between with real pointer events."""
