#include "query/edge_relations.h"
#include "query/json_field.h"
#include "query/layout.h"
#include "query/query_file.h"
#include "query/validation.h"
#include "scene/error.h"
#include "vocabulary/terms.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace stakeout::query {
namespace {

constexpr qsizetype maxQueryBytes = 4 << 20;
constexpr qsizetype maxEdgesInFile = maxQueryNodes * (maxQueryNodes - 1) / 2;
constexpr qsizetype maxTermsInList = 200;
constexpr qsizetype maxLongList = 10000;
constexpr double farthestPosition = 1e6;

template <typename Values>
QStringList keywordsOf(const Values& values) {
    QStringList names;
    for (const auto value : values) {
        names << nameOf(value);
    }
    return names;
}

QString filledText(const JsonField& field) {
    if (field.text().trimmed().isEmpty()) {
        field.fail(Text::tr("This is empty. Fill it in."));
    }
    return field.text();
}

QString classFrom(const JsonField& field) {
    return filledText(field).trimmed().toLower();
}

Seconds durationFrom(const JsonField& field) {
    return Seconds(field ? field.number(0, maxQueryTime.count()) : 0);
}

Node nodeFrom(const JsonField& field) {
    field.allowOnly({"name", "class", "attributes", "for_at_least_s", "without", "zones", "looks_like", "identity",
                     "identity_id", "position"});
    Node node{.name = filledText(field["name"]).trimmed(), .className = classFrom(field["class"])};
    for (const JsonField& item : field["attributes"].items(maxTermsInList)) {
        node.attributes << canonicalAttribute(filledText(item));
    }
    for (const JsonField& item : field["without"].items(maxTermsInList)) {
        node.without << classFrom(item);
    }
    node.attributes.removeDuplicates();
    node.without.removeDuplicates();
    for (const JsonField& item : field["zones"].items(maxTermsInList)) {
        item.allowOnly({"test", "zone"});
        node.zones.push_back({allZoneTests[item["test"].choice(keywordsOf(allZoneTests))], filledText(item["zone"])});
    }
    for (const JsonField& item : field["looks_like"].items(maxLongList)) {
        node.looksLike.push_back(float(item.number(-1000, 1000)));
    }
    if (const JsonField id = field["identity_id"]; id || field["identity"]) {
        node.identity = {filledText(field["identity"]), id ? filledText(id) : QString()};
    }
    node.forAtLeast = durationFrom(field["for_at_least_s"]);
    if (const JsonField position = field["position"]) {
        const auto [x, y] = position.twoNumbers(-farthestPosition, farthestPosition);
        node.position = {x, y};
    }
    return node;
}

NodeId nodeNamedBy(const JsonField& field, const Query& query) {
    QStringList names;
    std::ranges::transform(query.nodes, std::back_inserter(names), &Node::name);
    const QString name = field.text().trimmed();
    const auto isAlike = [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; };
    if (names.contains(name)) {
        return query.nodes[names.indexOf(name)].id;
    }
    if (std::ranges::count_if(names, isAlike) != 1) {
        field.fail(Text::tr("No node is named “%1”. %2").arg(name, hintFor(name, names)));
    }
    return std::ranges::find_if(query.nodes, isAlike, &Node::name)->id;
}

Edge edgeFrom(const JsonField& field, const Query& query) {
    field.allowOnly({"from", "to", "relations", "window_s", "for_at_least_s"});
    Edge edge{.id = EdgeId(std::int64_t(query.edges.size()) + 1),
              .from = nodeNamedBy(field["from"], query),
              .to = nodeNamedBy(field["to"], query),
              .forAtLeast = durationFrom(field["for_at_least_s"])};
    if (!field["relations"]) {
        field["relations"].fail(Text::tr("This is missing. Add it."));
    }
    QStringList relationNames;
    std::ranges::transform(vocabulary::relationTable(), std::back_inserter(relationNames),
                           &vocabulary::RelationSpec::name);
    for (const JsonField& item : field["relations"].items(maxTermsInList)) {
        setHolds(edge, Relation(item.choice(relationNames)), true);
    }
    if (const JsonField window = field["window_s"]) {
        if (!edge.later) {
            window.fail(Text::tr("A window needs the relation “later”. Add that, or remove the window."));
        }
        const auto [least, most] = window.twoNumbers(0, maxQueryTime.count());
        edge.later = {Seconds(least), Seconds(most)};
    }
    return edge;
}

QDate dayFrom(const JsonField& field) {
    const QDate day = field ? QDate::fromString(field.text().trimmed(), "yyyy-M-d") : QDate();
    if (field && !day.isValid()) {
        field.fail(Text::tr("Expected a date such as 2024-03-31."));
    }
    return day;
}

QTime timeOfDayFrom(const JsonField& field) {
    if (!field) {
        return {};
    }
    const QString text = field.text().trimmed();
    const QTime time = QTime::fromString(text, text.count(':') == 1 ? "H:mm" : "H:mm:ss");
    if (!time.isValid()) {
        field.fail(Text::tr("Expected a time of day from 00:00 to 23:59:59."));
    }
    return time;
}

QDateTime instantFrom(const JsonField& field) {
    const QDateTime instant = field ? QDateTime::fromString(field.text().trimmed(), Qt::ISODate) : QDateTime();
    // With no offset it would mean something else on each machine.
    if (field && (!instant.isValid() || instant.timeSpec() == Qt::LocalTime)) {
        field.fail(Text::tr("Expected a date and time with its offset from UTC, such as 2024-03-31T22:00:00+02:00."));
    }
    return instant;
}

Scope scopeFrom(const JsonField& field) {
    field.allowOnly({"cameras", "first_day", "last_day", "from_time", "to_time", "since", "until"});
    Scope scope{.firstDay = dayFrom(field["first_day"]),
                .lastDay = dayFrom(field["last_day"]),
                .fromTime = timeOfDayFrom(field["from_time"]),
                .toTime = timeOfDayFrom(field["to_time"]),
                .since = instantFrom(field["since"]),
                .until = instantFrom(field["until"])};
    for (const JsonField& item : field["cameras"].items(maxLongList)) {
        scope.cameras << item.text();
    }
    return scope;
}

void readGraph(const JsonField& root, Query& query) {
    if (!root["nodes"]) {
        root["nodes"].fail(Text::tr("This is missing. Add it."));
    }
    const std::vector<JsonField> nodes = root["nodes"].items(maxQueryBytes);
    if (nodes.size() > maxQueryNodes) {
        root.fail(tooManyNodesSentence(qsizetype(nodes.size())));
    }
    for (const JsonField& item : nodes) {
        Node node = nodeFrom(item);
        if (std::ranges::count(query.nodes, node.name, &Node::name) > 0) {
            item["name"].fail(Text::tr("Another node is named “%1”. Give each its own name.").arg(node.name));
        }
        node.id = NodeId(std::int64_t(query.nodes.size()) + 1);
        query.nodes.push_back(std::move(node));
    }
    for (const JsonField& item : root["edges"].items(maxEdgesInFile)) {
        query.edges.push_back(edgeFrom(item, query));
    }
    if (std::ranges::any_of(nodes, [](const JsonField& item) { return !item["position"]; })) {
        tidyLayout(query);
    }
}

} // namespace

QString canonicalAttribute(const QString& text) {
    QStringList choices = text.split('|', Qt::SkipEmptyParts);
    for (QString& choice : choices) {
        choice = vocabulary::attributeNamed(keywordOf(choice)) ? keywordOf(choice) : choice.trimmed().toLower();
    }
    choices.removeAll(QString());
    return choices.isEmpty() ? text.trimmed() : choices.join('|');
}

Query queryFromJson(const QByteArray& json, const QString& source) {
    if (json.size() > maxQueryBytes) {
        throw Error(Text::tr("%1 is too large to be a query. The limit is 4 MB.").arg(source));
    }
    const JsonField root = JsonField::parse(json, source);
    if (root["version"] && root["version"].number(1, 1000) > queryFileVersion) {
        root.fail(Text::tr("This query was saved by a newer Stakeout. Update Stakeout to open it."));
    }
    root.allowOnly(
        {"version", "name", "description", "nodes", "edges", "subject", "box", "padding_s", "scope", "learner"});
    Query query{.name = root["name"] ? root["name"].text() : QString(),
                .description = root["description"] ? root["description"].text() : QString()};
    readGraph(root, query);
    if (root["subject"]) {
        query.subject = nodeNamedBy(root["subject"], query);
    }
    for (const JsonField& item : root["box"].items(maxQueryNodes)) {
        query.boxNodes.push_back(nodeNamedBy(item, query));
    }
    if (root["padding_s"]) {
        const auto [before, after] = root["padding_s"].twoNumbers(0, maxQueryTime.count());
        query.padBefore = Seconds(before);
        query.padAfter = Seconds(after);
    }
    if (root["scope"]) {
        query.scope = scopeFrom(root["scope"]);
    }
    if (root["learner"]) {
        query.learner = root["learner"].compactJson();
    }
    return query;
}

Query readQueryFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text::tr("The query %1 cannot be opened: %2").arg(path, file.errorString()));
    }
    Query query = queryFromJson(file.read(maxQueryBytes + 1), path);
    if (query.name.isEmpty()) {
        query.name = QFileInfo(path).completeBaseName();
    }
    if (const QFileInfo info(path); info.isFile()) {
        query.origin.file = info.canonicalFilePath();
    }
    return query;
}

} // namespace stakeout::query
