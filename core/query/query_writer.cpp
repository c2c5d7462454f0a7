#include "query/edge_relations.h"
#include "query/graph.h"
#include "query/query_file.h"
#include "scene/error.h"
#include "scene/output_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

// QJsonDocument sorts keys and gives every number a line. People read these files, so they are laid out here.
namespace stakeout::query {
namespace {

QString jsonText(const QString& text) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

template <typename Number>
QString jsonNumber(Number number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

QString jsonPair(double first, double second) {
    return '[' + jsonNumber(first) + ", " + jsonNumber(second) + ']';
}

/// Empty for no items.
template <typename Items, typename Write>
QString jsonList(const Items& items, Write write, bool lineEach = false) {
    QStringList written;
    for (const auto& item : items) {
        written << write(item);
    }
    if (written.isEmpty()) {
        return {};
    }
    return lineEach ? QString("[\n    " + written.join(",\n    ") + "\n  ]") : QString('[' + written.join(", ") + ']');
}

QString jsonTextIfAny(const QString& text) {
    return text.isEmpty() ? QString() : jsonText(text);
}

QString jsonDurationIfAny(Seconds duration) {
    return duration.count() == 0 ? QString() : jsonNumber(duration.count());
}

/// Leaves out the members that are empty, and is empty if all are.
QString jsonObject(std::initializer_list<std::pair<const char*, QString>> members, bool lineEach = false) {
    QStringList written;
    for (const auto& [key, value] : members) {
        if (!value.isEmpty()) {
            written << jsonText(key) + ": " + value;
        }
    }
    if (written.isEmpty()) {
        return {};
    }
    return lineEach ? QString("{\n  " + written.join(",\n  ") + "\n}\n") : QString('{' + written.join(", ") + '}');
}

QString jsonOfZone(const ZoneCondition& condition) {
    return jsonObject({{"test", jsonText(nameOf(condition.test))}, {"zone", jsonText(condition.zone)}});
}

QString jsonOfNode(const Node& node) {
    return jsonObject(
        {{"name", jsonText(node.name)},
         {"class", jsonText(node.className)},
         {"attributes", jsonList(node.attributes, jsonText)},
         {"for_at_least_s", jsonDurationIfAny(node.forAtLeast)},
         {"without", jsonList(node.without, jsonText)},
         {"zones", jsonList(node.zones, jsonOfZone)},
         {"identity", node.identity ? jsonText(node.identity->name) : QString()},
         {"identity_id", node.identity && !node.identity->id.isEmpty() ? jsonText(node.identity->id) : QString()},
         {"position", jsonPair(node.position.x(), node.position.y())},
         {"looks_like", jsonList(node.looksLike, jsonNumber<float>)}});
}

QString jsonNameOf(const Query& query, NodeId id) {
    const Node* node = findNode(query, id);
    return node ? jsonText(node->name) : QString();
}

QString jsonOfEdge(const Query& query, const Edge& edge) {
    QStringList relations;
    for (const vocabulary::RelationSpec* spec : relationsOf(edge)) {
        relations << jsonText(spec->name);
    }
    return jsonObject(
        {{"from", jsonNameOf(query, edge.from)},
         {"to", jsonNameOf(query, edge.to)},
         {"relations", '[' + relations.join(", ") + ']'},
         {"window_s", edge.later ? jsonPair(edge.later->least.count(), edge.later->most.count()) : QString()},
         {"for_at_least_s", jsonDurationIfAny(edge.forAtLeast)}});
}

QString jsonOfScope(const Scope& scope) {
    return jsonObject({{"cameras", jsonList(scope.cameras, jsonText)},
                       {"first_day", jsonTextIfAny(scope.firstDay.toString(Qt::ISODate))},
                       {"last_day", jsonTextIfAny(scope.lastDay.toString(Qt::ISODate))},
                       {"from_time", jsonTextIfAny(scope.fromTime.toString(Qt::ISODate))},
                       {"to_time", jsonTextIfAny(scope.toTime.toString(Qt::ISODate))},
                       {"since", jsonTextIfAny(scope.since.toString(Qt::ISODate))},
                       {"until", jsonTextIfAny(scope.until.toString(Qt::ISODate))}});
}

} // namespace

QByteArray queryToJson(const Query& query) {
    const auto writeName = [&](NodeId node) { return jsonNameOf(query, node); };
    const auto writeEdge = [&](const Edge& edge) { return jsonOfEdge(query, edge); };
    const bool isPadded = query.padBefore.count() != 0 || query.padAfter.count() != 0;
    return jsonObject({{"version", jsonNumber(queryFileVersion)},
                       {"name", jsonTextIfAny(query.name)},
                       {"description", jsonTextIfAny(query.description)},
                       {"nodes", query.nodes.empty() ? QString("[]") : jsonList(query.nodes, jsonOfNode, true)},
                       {"edges", jsonList(query.edges, writeEdge, true)},
                       {"subject", writeName(query.subject)},
                       {"box", jsonList(query.boxNodes, writeName)},
                       {"padding_s", isPadded ? jsonPair(query.padBefore.count(), query.padAfter.count()) : QString()},
                       {"scope", jsonOfScope(query.scope)},
                       {"learner", QString::fromUtf8(query.learner)}},
                      true)
        .toUtf8();
}

void writeQueryFile(const Query& query, const QString& path, const Progress& progress) {
    writeOutput(path, queryToJson(query), progress);
}

} // namespace stakeout::query
