"""An analysis or a sweep as files: a page with plots, JSON and CSV."""
