"""Watercolour: paper, pigments, brushwork and motifs."""
