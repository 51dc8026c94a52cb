"""The table of Astérix en Égypte."""
