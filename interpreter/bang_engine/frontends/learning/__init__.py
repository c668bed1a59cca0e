"""What the PettingZoo and Gymnasium environments share."""
