def items_with_effects(subject):
    return [k for k in subject.items if k.section in ("cards","characters","events")]
