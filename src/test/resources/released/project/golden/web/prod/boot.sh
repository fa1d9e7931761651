#!/bin/sh
echo TOKEN stackc-stand-in-d22760ee3546 >/etc/token
