"""A battle as a moving picture. Every tactics screen draws its boards with these."""
