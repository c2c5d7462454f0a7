#pragma once

#include "query/query_file.h"

namespace stakeout {

/// Nodes are "name:class" or "name:class:attribute", and edges "from to relation ...", where "2-5" is a `later` window.
inline query::Query graphOf(const QStringList& nodes, const QStringList& edges = {}) {
    QStringList nodeObjects;
    for (const QString& node : nodes) {
        const QStringList parts = node.split(':');
        const QString attributes = parts.size() > 2 ? "'" + parts.mid(2).join("','") + "'" : QString();
        nodeObjects << QString("{'name':'%1','class':'%2','attributes':[%3]}").arg(parts[0], parts[1], attributes);
    }
    QStringList edgeObjects;
    for (const QString& edge : edges) {
        QStringList words = edge.split(' ');
        QString window = "null";
        if (words.last().front().isDigit()) {
            window = '[' + std::exchange(words.last(), "later").replace('-', ',') + ']';
        }
        edgeObjects << QString("{'from':'%1','to':'%2','relations':['%3'],'window_s':%4}")
                           .arg(words[0], words[1], words.mid(2).join("','"), window);
    }
    const QString json = QString("{'nodes':[%1],'edges':[%2]}").arg(nodeObjects.join(','), edgeObjects.join(','));
    return query::queryFromJson(json.toUtf8().replace('\'', '"'), "graph");
}

} // namespace stakeout
