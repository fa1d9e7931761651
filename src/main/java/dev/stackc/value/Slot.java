package dev.stackc.value;

/** A place in a list or dict: a value, or one that is worked out when first read. */
public sealed interface Slot permits Value, Deferred {
    Value force();
}
