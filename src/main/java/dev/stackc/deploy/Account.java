package dev.stackc.deploy;

/**
 * Where a command acts.
 *
 * @param cloud such as "OpenStack cloud prod" or "AWS"
 * @param noun "project" or "account"
 * @param name the project's name, or the account's number
 */
public record Account(String cloud, String noun, String name, String id, String region) {
    public String describe() {
        return cloud + ", " + noun + " " + name + ", region " + region;
    }
}
