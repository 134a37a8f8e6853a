# Any image will do that has glibc, and a version of Node and npm that package.json admits.
ARG BASE=node:24-slim

FROM $BASE AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# Pruning leaves TypeScript, as two libraries name it as an optional peer.
RUN npm run prepare \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf node_modules/typescript node_modules/@typescript node_modules/.bin/tsc

FROM $BASE
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/lib lib
COPY --from=build /app/dist dist

# FOLDALATTI_IMAGE has the server read PORT and DATABASE_URL. XDG_DATA_HOME moves only the default folder,
# which gives way to a database.
ENV NODE_ENV=production FOLDALATTI_IMAGE=true FOLDALATTI_HOST=0.0.0.0 PORT=4173 XDG_DATA_HOME=/data
RUN mkdir /data && chown 1000:1000 /data
VOLUME /data
USER 1000:1000
EXPOSE 4173

HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.FOLDALATTI_PORT || process.env.PORT || 4173}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]

# No shell or npm stands in between, so SIGTERM reaches the server.
ENTRYPOINT ["node", "/app/lib/cli/main.js"]
