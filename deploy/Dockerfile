# From the top of the repository:
#
#     docker build -f deploy/Dockerfile -t livetiming .

FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
COPY --from=build /app /app
RUN ln -s /app/bin/livetiming.js /usr/local/bin/livetiming && install -d -o node -g node /data /accounts
ENV NODE_ENV=production PORT=8080 LIVETIMING_HOST=0.0.0.0 LIVETIMING_DATA=/data
# The image's user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(answer => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/bin/livetiming.js"]
CMD ["serve"]
