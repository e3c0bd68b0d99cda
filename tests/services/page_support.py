"""Reads the review page's HTML as a person would."""

import html
import re


def shown(response):
    assert response.status_code == 200, response.text
    bodies = re.findall(r'<div class="text"[^>]*>(.*?)</div>', response.text, re.DOTALL)
    return [_words(body) for body in bodies]


def buttons(response):
    forms = re.findall(r'<form method="post" action="([^"]+)"[^>]*><button[^>]*>([^<]+)', response.text)
    return {label: html.unescape(action) for action, label in forms}


def links(response):
    found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', response.text, re.DOTALL)
    return {" ".join(_words(label).split()): html.unescape(address) for address, label in reversed(found)}


def picks(response):
    return re.findall(r'name="pick" value="([^"]+)"', response.text)


def notice(response):
    return _words(re.search(r'<p id="notice"[^>]*>(.*?)</p>', response.text, re.DOTALL)[1])


def section(response, name):
    return _words(re.search(f'<section id="{name}".*?</section>', response.text, re.DOTALL)[0])


def _words(markup):
    return html.unescape(re.sub("<[^>]+>", "", markup))
