"""What a GM may do to a battle. An edit throws no dice: the GM judges."""
