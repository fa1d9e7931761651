package dev.stackc.value;

/** Ansible's {@code omit}: a list item or dict entry with this value is left out of the result. */
public enum Omit implements HostObject {
    OMIT;

    @Override
    public String typeName() {
        return "_OmitType";
    }

    @Override
    public String repr() {
        return "<<Omit>>";
    }
}
