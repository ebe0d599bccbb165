"""Track who has the button and who posts the blinds, from one hand to the next."""
