"""The part of SARIF 2.1.0 that cldiag writes, with what GitHub code scanning demands on top.

Objects are closed, as in the standard, so that a mistyped key fails.
"""


def closed(required=None, **optional):
    required = required or {}
    return {"type": "object", "properties": {**required, **optional}, "required": list(required),
            "additionalProperties": False}


def array(item, least=0, most=25000):
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def integer(least):
    return {"type": "integer", "minimum": least}


TEXT = {"type": "string", "minLength": 1}
URI = {"type": "string", "pattern": r"^(file:///)?([A-Za-z0-9/._~-]|%[0-9A-F]{2})*$"}
LEVEL = {"enum": ["note", "warning", "error"]}
MESSAGE = closed({"text": TEXT})
DESCRIPTION = closed({"text": {**TEXT, "maxLength": 1024}})
LOCATION = closed(
    {"physicalLocation": closed({
        "artifactLocation": closed({"uri": URI}, uriBaseId={"const": "%SRCROOT%"}),
        "region": closed({"startLine": integer(1)})})},
    id=integer(0), message=MESSAGE,
    logicalLocations=array(closed({"kind": TEXT, "fullyQualifiedName": TEXT})))
RULE = closed({"id": TEXT, "shortDescription": DESCRIPTION, "fullDescription": DESCRIPTION,
               "help": MESSAGE, "defaultConfiguration": closed({"level": LEVEL})},
              properties=closed({"tags": array(TEXT, most=20)}))
RESULT = closed(
    {"ruleId": TEXT, "ruleIndex": integer(0), "level": LEVEL, "message": MESSAGE,
     "locations": array(LOCATION, 1, 1),
     "partialFingerprints": closed({"primaryLocationLineHash": TEXT, "cldiag/v1": TEXT})},
    relatedLocations=array(LOCATION, 1, 1000), occurrenceCount=integer(1),
    baselineState={"enum": ["new", "unchanged"]},
    stacks=array(closed({"frames": array(closed({"location": LOCATION}, module=TEXT))})))
RUN = closed({
    "tool": closed({"driver": closed({"name": TEXT, "version": TEXT, "semanticVersion": TEXT,
                                      "rules": array(RULE)})}),
    "originalUriBaseIds": closed({"%SRCROOT%": closed({"uri": {"allOf": [URI,
                                                                         {"pattern": "/$"}]}})}),
    "results": array(RESULT),
    "invocations": array(closed({
        "executionSuccessful": {"type": "boolean"},
        "toolExecutionNotifications": array(closed({"level": LEVEL, "message": MESSAGE}))}))})
SCHEMA = closed({"$schema": TEXT, "version": {"const": "2.1.0"}, "runs": array(RUN, 1, 20)})
