"""What Harp is measured beside. None of it is part of the product."""
